#pragma once

typedef struct {
  long rows;
  long* starts;
  int* columns;
  double* values;
} Matrix;

Matrix makeMatrix(long rows);
void multiply(const Matrix* matrix, const double* x, double* y);
void smooth(long n, const double* from, double* to);
void react(long n, const double* energy, double* rate);
void decay(long n, const double* age, double* amount);
