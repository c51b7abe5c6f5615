"""The forum loop: players' posts and sheets in, the GM's post out."""
