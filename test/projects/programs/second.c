void steps(void);

int main(void) { steps(); }
