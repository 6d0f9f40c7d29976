"""A finished game, as the players' records keep it."""

from pathlib import PurePath

from hivegames.session.seats import seats_in_retrospect
from hivegames.session.secrets import seats_of_people
from hivegames.storage.players.records import EARNEST, Finish, FinishedGame, GameKind, Records
from hivegames.storage.saves.record import Record, shared_with_a_bot
from hivegames.teaching.feats import TOOK, Badge, Feats


class Finishing:
    def __init__(self, record: Record, feats: Feats, ended_at: float) -> None:
        match, metadata, spec = record.match, record.metadata, record.pack.spec
        choices, result = metadata.choices, match.result
        assert choices is not None and result is not None
        self._feats = feats
        self._figures = [feats.measure(match, seat) for seat in range(match.players)]
        self.awards = feats.awards_for(self._figures)
        people, helped = seats_of_people(record), shared_with_a_bot(metadata.hand_overs)
        hints = dict(enumerate(metadata.hints))
        seats = tuple(
            Finish(
                choices.seats[seat].person,
                who.name,
                "" if seat in people else who.kind,
                result.scores[seat],
                result.is_decided and seat in result.winners,
                self._figures[seat].get(TOOK),
                hints.get(seat, 0),
                seat in helped,
            )
            for seat, who in enumerate(seats_in_retrospect(choices.seats, metadata.hand_overs))
        )
        parts = (spec.variant(record.setup.variant).title, feats.size(record.setup))
        way = ", ".join(filter(None, (*parts, PurePath(choices.pack).name)))
        kind = _kind_of(record)
        self.game = FinishedGame(metadata.game_id, spec.name, way, kind, ended_at, seats)

    def keep(self, records: Records) -> dict[int, list[Badge]]:
        """Returns each seat's new badges."""
        game, by_name = self.game, {badge.name: badge for badge in self._feats.badges}
        if not game.id or all(seat.level for seat in game.seats):
            return {}
        earned = {
            seat: [badge.name for badge in self._feats.badges_for(figures)]
            for seat, figures in enumerate(self._figures)
            if game.kind in EARNEST and not game.seats[seat].stood_in
        }
        new = records.add(game, earned)
        return {seat: [by_name[name] for name in names] for seat, names in new.items()}


def _kind_of(record: Record) -> GameKind:
    metadata, result = record.metadata, record.match.result
    assert result is not None
    if not result.is_decided:
        return "ended early"
    if metadata.practice:
        return "practice"
    if metadata.known_deal or metadata.coached:
        return "known deal"
    return "handicap" if _is_handicapped(record) else "counted"


def _is_handicapped(record: Record) -> bool:
    """In a race, help and slowed bots are handicaps too."""
    choices = record.metadata.choices
    assert choices is not None
    helps = {seat.help.get(choices.variant, "none") for seat in choices.seats if seat.is_person}
    slowed = choices.slow_bots and not all(seat.is_person for seat in choices.seats)
    return any(record.setup.head_starts) or (record.is_race and (slowed or bool(helps - {"none"})))
