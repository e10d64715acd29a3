from django.conf import settings
from django.urls import reverse


def absolute(view: str, *args: object) -> str:
    return f"{settings.SITE_URL}{reverse(view, args=args)}"
