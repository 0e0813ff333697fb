"""The saved model as plain data, and estimation with onnxruntime."""
