exit "${PROBLEMS:-0}"
