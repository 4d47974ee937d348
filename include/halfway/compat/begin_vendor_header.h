// Precedes each #include of a vendor's header, so it has no guard. The shim folder then lets that #include through,
// and a HIP project's shuffle macros do not rewrite the vendor's declarations.
#define HALFWAY_COMPAT_READING_VENDOR_HEADER

#ifdef __HIP__
#pragma push_macro("__shfl_sync")
#pragma push_macro("__shfl_xor_sync")
#pragma push_macro("__shfl_up_sync")
#pragma push_macro("__shfl_down_sync")
#undef __shfl_sync
#undef __shfl_xor_sync
#undef __shfl_up_sync
#undef __shfl_down_sync
#endif
