from django.urls import path

from accounts import api as endpoints
from accounts import views

pages = [
    path("sign-in/", views.sign_in_page, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("welcome/<slug:code>/", views.welcome, name="welcome"),
    path("account/", views.account, name="account"),
    path("account/tokens/<slug:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    path("server/newcomer-link/", views.newcomer_link, name="newcomer-link"),
    path("server/accounts/<slug:user_id>/recovery-link/", views.recovery_link, name="recovery-link"),
]

api = [
    path("me/", endpoints.MeView.as_view(), name="me"),
    path("tokens/", endpoints.TokensView.as_view(), name="tokens"),
    path("tokens/<slug:token_id>/", endpoints.TokenView.as_view(), name="token"),
    path("accounts/", endpoints.AccountsView.as_view(), name="accounts"),
    path("accounts/<slug:user_id>/recovery-links/", endpoints.RecoveryLinkView.as_view(), name="recovery-links"),
    path("newcomer-links/", endpoints.NewcomerLinkView.as_view(), name="newcomer-links"),
]
