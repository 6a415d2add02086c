// Lets the bare page start offline, as Carom does.
addEventListener('fetch', (event) => {
  const answer = async () => {
    const cache = await caches.open('bare');
    if (!(await cache.match(event.request))) await cache.add(event.request);
    return cache.match(event.request);
  };
  event.respondWith(answer());
});
