#include <stdio.h>
#include <string.h>
#include <unistd.h>

char oldl[500][200];
char newl[500][200];

int main()
{
    char name[100];
    int n1=0,n2,i,first=1,times,t;
    FILE *f;
    printf("File to watch: ");
    scanf("%s",name);
    printf("How many checks: ");
    scanf("%d",&times);
    for(t=0;t<=times;t++)
    {
        f=fopen(name,"r");
        if(f==NULL)
        {
            printf("no file!\n");
            sleep(2);
            continue;
        }
        n2=0;
        while(n2<500 && fgets(newl[n2],200,f)!=NULL)
            n2++;
        fclose(f);
        if(first==0)
        {
            for(i=0;i<n1 && i<n2;i++)
            {
                if(strcmp(oldl[i],newl[i])!=0)
                {
                    printf("line %d changed\n",i+1);
                    printf("  was: %s",oldl[i]);
                    printf("  now: %s",newl[i]);
                }
            }
            for(i=n1;i<n2;i++)
                printf("line %d added: %s",i+1,newl[i]);
            for(i=n2;i<n1;i++)
                printf("line %d removed: %s",i+1,oldl[i]);
        }
        for(i=0;i<n2;i++)
            strcpy(oldl[i],newl[i]);
        n1=n2;
        first=0;
        sleep(2);
    }
    printf("done\n");
    return 0;
}
