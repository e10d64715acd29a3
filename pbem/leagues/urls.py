from django.urls import path

from pbem.leagues.views import desk, public

urlpatterns = [
    path("", public.leagues, name="leagues"),
    path("new/<slug:kind>/", desk.found, name="found-league"),
    path("ratings/<slug:kind>/", public.ratings, name="ratings"),
    path("<slug:slug>/", public.league, name="league"),
    path("<slug:slug>/sign-up/", public.sign_up, name="league-sign-up"),
    path("<slug:slug>/log/", public.log, name="league-log"),
    path("<slug:slug>/seasons/<int:number>/", public.season, name="season"),
    path("<slug:slug>/seasons/<int:number>.csv", public.season_csv, name="season-csv"),
    path("<slug:slug>/desk/", desk.desk, name="league-desk"),
    path("<slug:slug>/desk/rules/", desk.rules, name="league-rules"),
    path("<slug:slug>/desk/roster/", desk.roster, name="league-roster"),
]
