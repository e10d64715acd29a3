from typing import Any

from django.core.management import CommandParser

from pbem.accounts.people import address_for, read_name, verify
from pbem.accounts.signin import sign_in_link
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Makes an address a host's account, and prints a link that signs it in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address")
        parser.add_argument("--name")

    def handle(self, *args: Any, **options: Any) -> None:
        name = read_name(options["name"]) if options["name"] else ""
        address = address_for(options["address"])
        verify(address)
        account = address.account
        account.is_host, account.name = True, name or account.name
        account.save()
        self.stdout.write(sign_in_link(address))
