"""Stage 4: pick the answer from the reading, and accept it or say what is wrong."""
