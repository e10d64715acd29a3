from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from pbem.accounts.models import Account
from pbem.mail.addresses import Purpose, Tag
from pbem.mail.models import letter_behind


@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """RFC 8058: a mail client posts here with no cookie, so the token alone is the proof."""
    tag = Tag.read(token)
    letter = letter_behind(tag) if tag and tag.purpose is Purpose.UNSUBSCRIBE else None
    if letter is None:
        raise Http404
    if request.method == "POST":
        Account.objects.filter(pk=letter.account_id).update(wants_mail=False)
    return render(request, "accounts/unsubscribe.html", {"is_done": request.method == "POST"})
