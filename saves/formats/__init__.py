"""The formats that earlier releases wrote, frozen, each with the way from it to today's."""
