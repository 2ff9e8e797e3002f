/* Stands in for bcryptprimitives.dll, which Rust programs need and Wine 8 lacks. For tests only: never ship it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
