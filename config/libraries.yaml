# The libraries that a spec can name under `needs` and `rules`.
#   link     linked if the toolkit has them and the submission calls them
#   symbols  a regular expression: the library is used if the module imports a symbol that matches
#   headers  a folder of the toolkit: the library is used if a launched kernel has code from it
format: 1
libraries:
  cublas: {title: cuBLAS, link: [cublas, cublasLt], symbols: "^cublas"}
  cublas_gemm: {title: cuBLAS GEMM, link: [cublas], symbols: "^cublas.*([Gg]emm|LtMatmul$)"}
  cufft: {title: cuFFT, link: [cufft], symbols: "^cufft"}
  curand: {title: cuRAND, link: [curand], symbols: "^curand"}
  cusolver: {title: cuSOLVER, link: [cusolver], symbols: "^cusolver"}
  cusparse: {title: cuSPARSE, link: [cusparse], symbols: "^cusparse"}
  thrust: {title: Thrust, headers: thrust}
  cub: {title: CUB, headers: cub}
