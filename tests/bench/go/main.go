// The probes of client-go with protobuf: list, sync or watch. They take the options of the
// runner's own probes and print the same figures, with 0 for the peak.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"syscall"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/clientcmd"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func cpuSeconds() float64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// The second collection empties the pools that the first only marks.
func liveHeap() uint64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func has(option string) bool {
	return slices.Contains(os.Args[2:], option)
}

// Starts measuring. The function that it gives prints the figures.
func meter() func(count int) {
	heap, cpu, began := liveHeap(), cpuSeconds(), time.Now()
	return func(count int) {
		cpu, wall := cpuSeconds()-cpu, time.Since(began).Seconds()
		fmt.Println(count, cpu, liveHeap()-heap, 0, wall)
	}
}

func main() {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	check(err)
	config.ContentType = "application/vnd.kubernetes.protobuf"
	config.DisableCompression = has("plain")
	client, err := corev1.NewForConfig(config)
	check(err)
	_, err = client.Namespaces().Get(context.Background(), "default", metav1.GetOptions{})
	check(err)

	switch os.Args[1] {
	case "list":
		list(client)
	case "sync":
		report := meter()
		informer := syncedInformer(client)
		report(len(informer.GetStore().ListKeys()))
		runtime.KeepAlive(informer)
	case "watch":
		watch(syncedInformer(client))
	default:
		log.Fatal("no probe is called ", os.Args[1])
	}
}

func list(client *corev1.CoreV1Client) {
	report := meter()
	pods, err := client.Pods("").List(context.Background(), metav1.ListOptions{})
	check(err)
	report(len(pods.Items))
	runtime.KeepAlive(pods)
}

// What an informer factory makes, without the other kinds to compile.
func syncedInformer(client *corev1.CoreV1Client) cache.SharedIndexInformer {
	pods := cache.NewListWatchFromClient(client.RESTClient(), "pods", "", fields.Everything())
	informer := cache.NewSharedIndexInformer(pods, &v1.Pod{}, 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	if has("unmanaged") || has("placed") {
		check(informer.SetTransform(strip))
	}
	go informer.Run(nil)
	// WaitForCacheSync looks every 100 ms, which would count as wall time.
	for !informer.HasSynced() {
		time.Sleep(10 * time.Millisecond)
	}
	return informer
}

// Makes a new pod, since the old one may be an item of a list and keep all of that alive.
func strip(object any) (any, error) {
	pod := *object.(*v1.Pod)
	pod.ManagedFields = nil
	if has("placed") {
		containers := make([]v1.Container, len(pod.Spec.Containers))
		for i := range containers {
			containers[i].Image = pod.Spec.Containers[i].Image
		}
		pod.Spec = v1.PodSpec{NodeName: pod.Spec.NodeName, Containers: containers}
		pod.Status = v1.PodStatus{Phase: pod.Status.Phase, PodIP: pod.Status.PodIP}
	}
	return &pod, nil
}

// Says that it is ready, and then waits for as many updates as there are pods.
func watch(informer cache.SharedIndexInformer) {
	pods, updates, done := len(informer.GetStore().ListKeys()), 0, make(chan struct{})
	handler, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(_, _ any) {
		if updates++; updates == pods {
			close(done)
		}
	}})
	check(err)
	cache.WaitForCacheSync(nil, handler.HasSynced)
	cpu := cpuSeconds()
	fmt.Println("ready")
	<-done
	fmt.Println(pods, cpuSeconds()-cpu, 0)
}
