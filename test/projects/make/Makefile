CFLAGS = -O2 -g -fopenmp
OBJECTS = src/main.o src/kernels.o src/timer.o src/variants.o

stream: $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $^ -llikwid
