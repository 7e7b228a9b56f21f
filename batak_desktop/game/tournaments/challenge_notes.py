"""What is kept of a challenge beside its tournament. Each note is its id, and never changes."""

from batak_desktop.game.document import Document


class Invitation(Document, frozen=True):
    """A housemate's challenge. It is the receiver's, and has the id of the sender's attempt.

    So it names no profile, whose id may be another on another computer.
    """

    kind = "tournament_invitation"


class Declined(Document, frozen=True):
    """It has the id of the invitation."""

    kind = "tournament_declined"


class CodeSent(Document, frozen=True):
    """It has the key of the tournament."""

    kind = "tournament_code_sent"


ChallengeNote = Invitation | Declined | CodeSent
NOTE_KINDS: tuple[type[ChallengeNote], ...] = (Invitation, Declined, CodeSent)
