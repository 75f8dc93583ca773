// The body of the libraries that stand in for an absent liblikwid. All they do is depend on the probe.
