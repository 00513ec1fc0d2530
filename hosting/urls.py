from django.urls import path

from hosting import api as endpoints
from hosting import views

ACCOUNT = "accounts/<slug:user_id>/"

pages = [
    path("account/storage/", views.own_holdings, name="own-holdings"),
    path("account/delete/", views.delete_own_account, name="delete-own-account"),
    path("server/", views.server, name="server"),
    path(f"server/{ACCOUNT}", views.account, name="hosted-account"),
    path(f"server/{ACCOUNT}change/", views.change_account, name="change-account"),
    path(f"server/{ACCOUNT}delete/", views.delete_account, name="delete-account"),
    path("server/backups/<slug:backup_name>/", views.download_backup, name="download-backup"),
]

api = [
    path("me/holdings/", endpoints.OwnHoldingsView.as_view(), name="own-holdings"),
    path("me/deletion/", endpoints.OwnDeletionView.as_view(), name="delete-own-account"),
    path(ACCOUNT, endpoints.AccountView.as_view(), name="account"),
    path("server/", endpoints.PolicyView.as_view(), name="server"),
    path("server/holdings/", endpoints.AllHoldingsView.as_view(), name="holdings"),
    path("server/backups/", endpoints.BackupsView.as_view(), name="backups"),
    path("server/backups/<slug:backup_name>/file/", endpoints.BackupFileView.as_view(), name="backup-file"),
]
