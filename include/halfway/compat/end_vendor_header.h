// Undoes begin_vendor_header.h.
#undef HALFWAY_COMPAT_READING_VENDOR_HEADER

#ifdef __HIP__
#pragma pop_macro("__shfl_sync")
#pragma pop_macro("__shfl_xor_sync")
#pragma pop_macro("__shfl_up_sync")
#pragma pop_macro("__shfl_down_sync")
#endif
