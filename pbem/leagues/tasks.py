from celery import shared_task

from pbem.leagues.progress import tend_leagues

shared_task(name="pbem.tend_leagues")(tend_leagues)
