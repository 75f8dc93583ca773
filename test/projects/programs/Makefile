all: first second third
second third: steps.o
