"""Threads, TensorFlow and ONNX export."""
