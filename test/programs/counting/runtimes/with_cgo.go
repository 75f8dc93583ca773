// With this file, the program is linked against the C library.
package main

import "C"
