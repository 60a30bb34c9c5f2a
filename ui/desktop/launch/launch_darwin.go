package launch

func open(path string) error {
	return run("/usr/bin/open", path)
}

func showInFolder(path string) error {
	return run("/usr/bin/open", "-R", path)
}
