"""The file that keeps a utility's periods, models, cases, orders and findings from one month to the next."""
