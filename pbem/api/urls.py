from django.urls import path, re_path
from django.views.generic import RedirectView, TemplateView

from pbem.api import archive, games, leagues, orders, positions, schema
from pbem.api.base import NoSuchRoute

_GAME = "games/<int:id>/"
_SEASON = "leagues/<slug:slug>/seasons/<int:number>/"

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api-docs")),
    path("schema/", schema.Schema.as_view(), name="api-schema"),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="api-docs"),
    path("me/", games.Me.as_view()),
    path("kinds/", games.Kinds.as_view()),
    path("games/", games.Games.as_view()),
    path(_GAME, games.OneGame.as_view()),
    path(f"{_GAME}join/", games.Join.as_view()),
    path(f"{_GAME}view/", positions.GameView.as_view()),
    path(f"{_GAME}pictures/<slug:name>/", positions.GamePicture.as_view()),
    path(f"{_GAME}choices/", positions.Choices.as_view()),
    path(f"{_GAME}check/", orders.Check.as_view()),
    path(f"{_GAME}orders/", orders.Orders.as_view()),
    path(f"{_GAME}orders/<int:submission>/", orders.OneSubmission.as_view()),
    path(f"{_GAME}reports/", orders.Reports.as_view()),
    path(f"{_GAME}reports/<int:number>/", orders.OneReport.as_view()),
    path(f"{_GAME}record/", archive.GameRecord.as_view()),
    path(f"{_GAME}play-on/", archive.PlayOn.as_view()),
    path("archive/", archive.Search.as_view()),
    path("archive/statistics/<slug:kind>/", archive.Statistics.as_view()),
    path("archive/players/<int:id>/", archive.Player.as_view()),
    path("leagues/", leagues.Leagues.as_view()),
    path("leagues/<slug:slug>/", leagues.OneLeague.as_view()),
    path("leagues/<slug:slug>/entry/", leagues.Entry.as_view()),
    path(f"{_SEASON}standings/", leagues.Standings.as_view()),
    path(f"{_SEASON}tables/", leagues.Tables.as_view()),
    path("ratings/<slug:kind>/", leagues.Ratings.as_view()),
    # It must stay last.
    re_path("", NoSuchRoute.as_view()),
]
