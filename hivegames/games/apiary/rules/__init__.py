"""The rules of Apiary. They are pure, and name the sentences that `text/` words."""
