const router = require('express').Router({ mergeParams: true });

router.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
router.get('/profile', (req, res) => {
  console.log('@profile');
  if (req.user.isAdmin) console.log('@admin');
  res.json(req.user);
});

module.exports = router;
