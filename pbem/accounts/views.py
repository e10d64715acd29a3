from datetime import timedelta

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from pbem.accounts import people
from pbem.accounts.data import delete_account, export_data
from pbem.accounts.models import Account, Address
from pbem.accounts.signin import address_behind, mail_sign_in_link, page_to_return_to
from pbem.api.tokens import create_token, revoke_token
from pbem.durations import in_words
from pbem.problems import Problem
from pbem.turns.errands import ask_new_address
from pbem.turns.timekeeping import local_time
from pbem.turns.vacations import current_vacation, end_vacation, take_vacation, vacation_left

# The form is open to anyone, and must not be a way to mail strangers in bulk.
_MOST_NEW_ACCOUNTS_AN_HOUR = 300
_MAIL = {
    "wants_mail": "Send me reports and invitations. Without this, I get only answers to my mail.",
    "wants_receipts": "Also mail me a receipt for orders that I give on this site.",
    "wants_reminders": "Remind me before my time runs out.",
    "wants_digests": "Send me my leagues' digests.",
}


def visitor(request: HttpRequest) -> Account | None:
    return request.user if isinstance(request.user, Account) else None


def member(request: HttpRequest) -> Account:
    assert isinstance(request.user, Account)
    return request.user


def sign_in_as(request: HttpRequest, address: Address) -> None:
    people.verify(address)
    login(request, address.account)


def sign_in(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("email", "")
    if request.method == "POST":
        try:
            _check_room_for(people.read_email(typed))
            mail_sign_in_link(people.address_for(typed), _next_page(request))
            return render(request, "accounts/link_sent.html", {"email": typed})
        except Problem as problem:
            messages.error(request, str(problem))
    return render(request, "accounts/sign_in.html", {"email": typed})


def enter(request: HttpRequest, token: str) -> HttpResponse:
    """Mail scanners open links, so only the button on this page spends one."""
    address = address_behind(token)
    if address is None:
        messages.error(request, "That link has been used or has expired. Ask for a new one.")
        then = _next_page(request)
        return redirect(reverse("sign-in") + f"?next={then}" * bool(then))
    if request.method != "POST":
        return render(request, "accounts/enter.html", {"address": address})
    sign_in_as(request, address)
    return redirect(_next_page(request) or "home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect("home")


@never_cache
@login_required
def settings_page(request: HttpRequest) -> HttpResponse:
    account, new_token = member(request), ""
    if request.method == "POST":
        try:
            if "token" in request.POST:
                # It is shown in this answer alone, and so stays out of cookies and the session.
                new_token = create_token(account, request.POST.get("token", ""))
            else:
                with transaction.atomic():
                    messages.success(request, _change(account, request.POST.dict()))
                return redirect("settings")
        except Problem as problem:
            messages.error(request, str(problem))
    vacation = current_vacation(account)
    values = {
        "account": Account.objects.get(pk=account.pk),
        "addresses": account.addresses.order_by("-is_main", "pk"),
        "zones": people.time_zones(),
        "away_until": vacation and vacation.ends_at and local_time(vacation.ends_at, account.zone),
        "vacation_left": in_words(max(vacation_left(account), timedelta())),
        "typed": request.POST,
        "preferences": [(name, line, getattr(account, name)) for name, line in _MAIL.items()],
        "tokens": account.api_tokens.order_by("pk"),
        "new_token": new_token,
    }
    return render(request, "accounts/settings.html", values)


@never_cache
@login_required
def export(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="pbem-data.json"'}
    data = export_data(member(request))
    return JsonResponse(data, headers=headers, json_dumps_params={"indent": 1})


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    account = member(request)
    if request.method == "POST":
        if request.POST.get("confirm", "").strip().lower() == "delete":
            delete_account(account)
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("home")
        messages.error(request, "Nothing was deleted. Type the word delete to confirm.")
    playing = account.seats.filter(is_current=True, holder="person", game__status="running")
    return render(request, "accounts/delete.html", {"running": playing.count()})


def _next_page(request: HttpRequest) -> str:
    return page_to_return_to(request.GET.get("next", ""))


def _change(account: Account, form: dict[str, str]) -> str:
    if "name" in form:
        account.name = people.read_name(form["name"])
        account.time_zone = people.read_time_zone(form.get("time_zone", "UTC"))
        account.save(update_fields=["name", "time_zone"])
    elif "mail" in form:
        Account.objects.filter(pk=account.pk).update(**{name: name in form for name in _MAIL})
    elif form.get("revoke", "").isdecimal():
        revoke_token(account, int(form["revoke"][:18]))
    elif "add" in form:
        return f"Confirm it by replying to the mail to {ask_new_address(account, form['add'])}."
    elif "main" in form:
        people.make_main(account, form["main"])
    elif "remove" in form:
        people.remove_address(account, form["remove"])
    elif "days" in form:
        if not (form["days"].isdecimal() and len(form["days"]) < 4 and int(form["days"])):
            raise Problem("A vacation is a whole number of days, at least 1.")
        take_vacation(account, int(form["days"]), timezone.now())
    elif "back" in form:
        end_vacation(account)
    return "Saved."


def _check_room_for(email: str) -> None:
    new = Account.objects.filter(created_at__gt=timezone.now() - timedelta(hours=1))
    if new.count() >= _MOST_NEW_ACCOUNTS_AN_HOUR and not Address.objects.filter(email=email):
        raise Problem("Very many people have signed up in the last hour. Try again later.")
