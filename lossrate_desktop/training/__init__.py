"""Fits models. The only part that loads scikit-learn, XGBoost and TensorFlow."""
