"""Friends who play one deal at their own pace, with no teacher. Each has an ordinary play."""
