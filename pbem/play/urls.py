from django.urls import path

from pbem.play import ahead, log, reference, sandbox, talk, views

urlpatterns = [
    path("games/<int:pk>/", views.game_page, name="game"),
    path("games/<int:pk>/draft/", views.change_draft, name="draft"),
    path("games/<int:pk>/orders/", views.send_orders, name="orders"),
    path("games/<int:pk>/pictures/<int:step>/<slug:name>.png", views.picture, name="picture"),
    path("games/<int:pk>/log/", log.log_page, name="log"),
    path("games/<int:pk>/talk/", talk.talk_page, name="talk"),
    path("games/<int:pk>/plans/", ahead.ahead_page, name="ahead"),
    path("games/<int:pk>/sandbox/", sandbox.sandbox_page, name="sandbox"),
    path("games/<int:pk>/sandbox/orders/", sandbox.change_sandbox, name="change-sandbox"),
    path("reference/<slug:kind>/", reference.reference_page, name="reference"),
    path("reference/<slug:kind>/<slug:name>/", reference.reference_page, name="components"),
]
