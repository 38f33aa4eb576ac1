"""The league's part in chat: channels, limits, mutes, hiding and polls. No message passes through it."""
