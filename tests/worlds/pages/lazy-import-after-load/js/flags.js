window.FLAGS = { comments: true };
