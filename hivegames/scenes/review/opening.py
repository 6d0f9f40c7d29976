"""Opens the review that suits a game."""

from collections.abc import Callable

from hivegames import catalogue
from hivegames.core.text.words import capital
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.review.race import RaceReviewScene
from hivegames.scenes.review.scene import ReviewScene
from hivegames.session.reviews import why_not_review
from hivegames.storage.saves.record import Record


def open_review(app: App, record: Record, play_on: Callable[[Record], None]) -> None:
    if why_not := why_not_review(record, catalogue.teacher(record.pack.spec.name)):
        app.push(Question(app, "There is no review", f"{capital(why_not)}."))
    elif record.is_race:
        app.push(RaceReviewScene(app, record))
    else:
        app.push(ReviewScene(app, record, play_on))
