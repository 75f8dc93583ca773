cmake_minimum_required(VERSION 3.16)
project(image C)
add_executable(brighten src/main.c src/brighten.c)
