// The page waits for a worker, so it looks again by itself.
setTimeout(() => location.reload(), 2000);
