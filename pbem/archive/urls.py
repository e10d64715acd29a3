from django.urls import path

from pbem.archive.views import adding, browsing, replaying

_GAME = "games/<int:pk>/"
_STEP = f"{_GAME}steps/<int:number>/"

urlpatterns = [
    path("", browsing.search, name="archive"),
    path("players/<int:pk>/", browsing.player, name="player"),
    path("statistics/<slug:kind>/", browsing.statistics, name="statistics"),
    path("best/<slug:kind>/", browsing.best_results, name="best-results"),
    path("import/", adding.import_page, name="import"),
    path(_GAME, replaying.replay, name="replay"),
    path(f"{_GAME}go-on/", adding.go_on, name="go-on"),
    path(f"{_GAME}dice/", replaying.dice, name="dice"),
    path(f"{_GAME}record.json", replaying.record, name="record"),
    path(f"{_GAME}animation/", replaying.animation, name="animation"),
    path(f"{_GAME}animation.gif", replaying.animation_gif, name="animation-gif"),
    path(_STEP, replaying.replay, name="replay-step"),
    path(f"{_STEP}<slug:name>.png", replaying.picture, name="replay-picture"),
    path(f"{_STEP}play-on/", adding.play_on, name="play-on"),
]
