"""From events to a post: `audience` says who sees what, `compose` lays it out, `render` marks it up."""
