FC = gfortran
FFLAGS = -O2 -g $(LIKWID_INC)

model: timers.o legacy.o main.o
	$(FC) -o $@ $^ $(LIKWID_LIB) -llikwid

%.o: %.f90
	$(FC) $(FFLAGS) -c $<

main.o: timers.o
