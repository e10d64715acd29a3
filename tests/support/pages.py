"""Uses the site's pages as a browser without scripts does."""

import html
import re

from django.test import Client

from pbem.accounts.models import Account


def signed_in(email):
    client = Client()
    client.force_login(Account.objects.get(addresses__email=email))
    return client


class Tab:
    """One open page of a game. It posts what its form holds, however old that is."""

    def __init__(self, client, game, page=""):
        self.client, self.root = client, f"/games/{game.pk}/"
        self.path = self.root + page
        self.reload()

    def reload(self):
        self.html = self.client.get(self.path).text
        return self

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", self.html)).split())

    @property
    def draft(self):
        return html.unescape(re.search(r'name="orders".*?>\n(.*?)</textarea>', self.html, re.S)[1])

    @property
    def form(self):
        fields = {}
        for name, value in re.findall(
            r'type="hidden" name="(page|pick|ask|form)" value="(.*?)"', self.html
        ):
            fields.setdefault(name, []).append(html.unescape(value))
        return fields | ({"orders": self.draft} if 'name="orders"' in self.html else {})

    def buttons(self, name):
        return [
            html.unescape(v)
            for v in re.findall(f'<button[^>]* name="{name}" value="(.*?)"', self.html)
        ]

    def post(self, path, **fields):
        response = self.client.post(self.root + path, self.form | fields, follow=True)
        assert response.status_code == 200
        self.html = response.text
        return self

    def press(self, **fields):
        return self.post("sandbox/orders/" if "sandbox" in self.path else "draft/", **fields)

    def send(self, orders=None):
        return self.post("orders/", **({} if orders is None else {"orders": orders}))
