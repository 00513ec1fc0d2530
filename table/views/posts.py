"""Editing a post, keeping it, and following its links."""

from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import seat_at
from journal.drawing import Reader
from journal.links import targets_for
from play.actions import chat
from play.models.handouts import title_key
from table.keeping import keep_in_the_journal
from web.forms import cleaned, page, passage_field, posted, refusals_on
from web.templating import url
from web.versions import keep_newer


class PostForm(forms.Form):
    text = passage_field("Your post", longest=None, rows=10)


class LinkForm(forms.Form):
    title = forms.CharField(required=False, max_length=300)


def edit(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    form = PostForm(posted(request), initial={"text": chat.post_to_edit(seat, entry_id).text})
    version = keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            chat.edit_post(seat, entry_id, **form.cleaned_data)
            return redirect(f"{url('table', campaign_id)}#log")
    return page(request, "table/edit_post.html", {"seat": seat, "form": form, "version": version})


@require_POST
def keep(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    kept = keep_in_the_journal(seat_at(request, campaign_id), entry_id)
    return HttpResponseClientRedirect(url("page", campaign_id, kept.pk))


@require_safe
def follow_link(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A page that is hidden from the viewer is one that they could write, like a page that is missing."""
    seat, title = seat_at(request, campaign_id), cleaned(LinkForm(request.GET))["title"]
    if target := targets_for(seat, [title_key(title)]).get(title_key(title)):
        return redirect(Reader(seat).href(target))
    return redirect(f"{url('new-page', campaign_id)}?{urlencode({'title': title})}")
