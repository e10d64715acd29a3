from django.db import models


class Mailbox(models.Model):
    """An IMAP mailbox that the site has read."""

    # The user, the server and the site's address. If one changes, it is another mailbox.
    name = models.TextField(unique=True)
    # Mail from before this moment is its owner's, unless it bears our signature.
    first_read_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Bookmark(models.Model):
    """How far a folder has been read. Flags cannot say, since people and filters change them."""

    mailbox = models.ForeignKey(Mailbox, models.CASCADE, related_name="bookmarks")
    folder = models.TextField()
    uid_validity = models.BigIntegerField(default=0)
    last_uid = models.BigIntegerField(default=0)
    # Messages up to `last_uid` that are still owed: UID to the Unix time of the first failure.
    failing = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mailbox", "folder"], name="one_bookmark")]

    def __str__(self) -> str:
        return self.folder
