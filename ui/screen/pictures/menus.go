package pictures

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// pictureMenu lists what can be done with a picture, besides playing it.
func (c cards) pictureMenu(p screen.Page, id string) []view.MenuItem {
	items := []view.MenuItem{{
		ID:    "send",
		Label: p.Say("pictures.send"),
		Icon:  icon.Gift,
		Press: func() { c.Nav.ShowSend(id, screen.NoFrame) },
	}}
	own, isOwn := c.Gallery.Find(id)
	if !isOwn {
		return items
	}

	items = append(items, renameItem(p, func() { c.renamePicture(id) }))
	items = append(items, c.shareItems(p, own.IsSharedWith, func(playerID string, shared bool) {
		c.Gallery.Share(id, playerID, shared)
	})...)
	return append(items, removeItem(p, func() { c.removePicture(id) }), view.MenuItem{
		ID:    "delete",
		Label: p.Say("pictures.delete"),
		Icon:  icon.Erase,
		Press: func() { c.askToDelete(id) },
	})
}

// albumMenu lists what can be done with an album.
func (c cards) albumMenu(p screen.Page, album *gallery.Album) []view.MenuItem {
	id := album.ID
	isLeftOut := album.NoDaily
	items := []view.MenuItem{
		{
			ID:    "surprise",
			Label: p.Say("pictures.surprise"),
			Icon:  icon.Surprise,
			Press: func() { c.surprise(id) },
		},
		renameItem(p, func() { c.renameAlbum(album) }),
		{
			ID:     "daily",
			Label:  p.Say("album.use_for_daily"),
			Icon:   icon.Calendar,
			Chosen: !isLeftOut,
			Press:  func() { c.useForDaily(id, isLeftOut) },
		},
	}
	items = append(items, c.shareItems(p, album.IsSharedWith, func(playerID string, shared bool) {
		c.Gallery.ShareAlbum(id, playerID, shared)
	})...)
	return append(items, removeItem(p, func() { c.removeAlbum(album) }))
}

func renameItem(p screen.Page, rename func()) view.MenuItem {
	return view.MenuItem{ID: "rename", Label: p.Say("shared.rename"), Icon: icon.Edit, Press: rename}
}

func removeItem(p screen.Page, remove func()) view.MenuItem {
	return view.MenuItem{ID: "remove", Label: p.Say("pictures.move_to_bin"), Icon: icon.Remove, Press: remove}
}

// shareItems has an item for each young player, ticked if they may see the picture or album.
func (c cards) shareItems(
	p screen.Page, isShared func(playerID string) bool, share func(playerID string, shared bool),
) []view.MenuItem {
	var items []view.MenuItem
	for _, who := range c.Profile.Players() {
		if !who.Young() {
			continue
		}
		name := screen.PlayerName(p.Language, who.Name())
		wasShared := isShared(who.ID)
		flip := func() {
			share(who.ID, !wasShared)
			if wasShared {
				c.Notices.Confirm(screen.Line("pictures.now_not_shared", name))
			} else {
				c.Notices.Confirm(screen.Line("pictures.now_shared", name))
			}
		}
		items = append(items, view.MenuItem{
			ID:     "share:" + who.ID,
			Label:  p.Say("pictures.share_with", name),
			Icon:   icon.Child,
			Chosen: wasShared,
			Press:  flip,
		})
	}
	return items
}

func (c cards) useForDaily(albumID string, use bool) {
	c.Gallery.UseForDaily(albumID, use)
	if use {
		c.Notices.Confirm(screen.Line("album.now_in_daily"))
	} else {
		c.Notices.Confirm(screen.Line("album.now_not_in_daily"))
	}
}

func (c cards) renamePicture(id string) {
	present := c.Gallery.Title(c.Language, id)
	screen.AskForName(c.Nav, screen.Line("pictures.rename_title"), present, func(name string) {
		if name != present { // a day that was left as it is should still follow the language
			c.Gallery.Rename(id, name)
		}
	})
}

func (c cards) renameAlbum(album *gallery.Album) {
	screen.AskForName(c.Nav, screen.Line("album.rename_title"), album.Caption(c.Language), func(name string) {
		c.Gallery.RenameAlbum(album.ID, name)
	})
}

func (c cards) removePicture(id string) {
	undo := c.Gallery.Remove(id, c.Gallery.Title(c.Language, id))
	c.Notices.OfferUndo(screen.Line("pictures.in_bin"), undo)
	c.chooseAnotherIfGone()
}

func (c cards) removeAlbum(album *gallery.Album) {
	undo := c.Gallery.RemoveAlbum(album.ID, album.Caption(c.Language))
	c.Notices.OfferUndo(screen.Line("album.in_bin"), undo)
	c.chooseAnotherIfGone()
}

// askToDelete asks first, as emptying the bin does, since there is no way back.
func (c cards) askToDelete(id string) {
	c.Nav.Ask(&screen.Question{
		Nav:   c.Nav,
		Title: screen.Line("pictures.delete_title"),
		Text:  screen.Line("pictures.delete_text"),
		Yes:   screen.Line("pictures.delete"),
		No:    screen.Line("common.cancel"),
		Then: func() {
			c.Gallery.DeleteForGood(id)
			c.chooseAnotherIfGone()
		},
	})
}

func (c cards) chooseAnotherIfGone() {
	id := settings.Picture.In(c.Profile.Settings)
	_, isOwn := c.Gallery.Find(id)
	if !isOwn && !gallery.IsBuiltIn(id) {
		c.Profile.Set(settings.Picture.To(settings.Picture.Default))
	}
}
