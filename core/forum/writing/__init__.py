"""From events to a post: `narrator` tells them, `compose` lays the post out, `render` marks it up."""
