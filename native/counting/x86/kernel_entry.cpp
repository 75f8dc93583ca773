#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {

long systemCall(long number, const SystemCallArguments& arguments) {
  asm volatile("mov %[fourth], %%r10; mov %[fifth], %%r8; mov %[sixth], %%r9; syscall"
               : "+a"(number)
               : "D"(arguments[0]), "S"(arguments[1]),
                 "d"(arguments[2]), [fourth] "m"(arguments[3]), [fifth] "m"(arguments[4]), [sixth] "m"(arguments[5])
               : "rcx", "r8", "r9", "r10", "r11", "memory");
  return number;
}

}  // namespace ridgeline::counting
