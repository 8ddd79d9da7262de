"""The grids of Santosh, Ichim and Grabmair (2023), and two that go beyond them."""
