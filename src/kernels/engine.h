// What a back end implements. It gets only jobs that have been validated and have something to write.
#pragma once

#include <halfway/kernels.h>

#include <cstddef>
#include <memory>

namespace halfway::kernels::impl {

class engine {
 public:
  engine() = default;
  engine(const engine&) = delete;
  engine& operator=(const engine&) = delete;
  virtual ~engine() = default;

  virtual backend runs_on() const = 0;
  virtual void synchronize() = 0;

  virtual void run(const map_job& job) = 0;
  virtual void run(const reduce_job& job) = 0;
  virtual void run(const add_job& job) = 0;
  virtual void run(const matvec_job& job) = 0;

  virtual std::size_t scratch_for_reduce(std::size_t count) const = 0;
  virtual std::size_t scratch_for_add(const add_shape& shape) const = 0;
  virtual std::size_t scratch_for_matvec(std::size_t columns) const = 0;

  void use_scratch(void* memory, std::size_t bytes) {
    callers_memory_ = memory;
    callers_bytes_ = bytes;
  }

  // Null unless the caller has given scratch memory. Throws if that is too small.
  void* callers_scratch(std::size_t bytes) const;

  // Whether an array shares a byte with the caller's scratch memory.
  bool overlaps_scratch(const void* data, std::size_t bytes) const;

 private:
  void* callers_memory_ = nullptr;
  std::size_t callers_bytes_ = 0;
};

std::unique_ptr<engine> make_engine(unsigned threads);
std::unique_ptr<engine> make_engine(CUstream_st* stream);
std::unique_ptr<engine> make_engine(ihipStream_t* stream);

[[noreturn]] void throw_bad_index(std::size_t position);

}  // namespace halfway::kernels::impl
