arrivals.dictionary(['colour', 'harbour', 'theatre']);
