const query = new URLSearchParams(location.search);

if (query.get('rival') === 'full-repaint') void import('./full-repaint').then(({ start }) => start());
